package co.legajo.assembly.api;

import co.legajo.background.BackgroundThreads;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import java.time.Duration;

/**
 * Starts the queues of a node whose readiness nobody asks. It is a servlet only so that it loads
 * last, when the deployment is about to end, however slow it was. A servlet must have a path, and
 * no client can reach one under WEB-INF.
 */
@WebServlet(urlPatterns = "/WEB-INF/queue-start", loadOnStartup = 1000)
public class QueueStart extends HttpServlet {
  private static final long serialVersionUID = 1L;

  @Inject transient BackgroundThreads background;

  @Override
  public void init() {
    background.startQueuesAfter(Duration.ofSeconds(30));
  }
}
