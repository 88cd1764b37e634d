package co.legajo.assembly.api;

import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Serves the console's and the portal's pages. Each response has a new CSP nonce, which only the
 * component library's styles use: no inline script runs.
 */
@WebServlet({"", "/portal/*", "/docs"})
public class Pages extends HttpServlet {
  private static final long serialVersionUID = 1L;

  @Inject
  @ConfigProperty(name = "legajo.oidc.issuer")
  transient Optional<String> issuer;

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    if (request.getServletPath().equals("/docs")) {
      // Swagger UI. The server's redirect to /docs/ would name the wrong scheme behind a TLS proxy.
      request.getRequestDispatcher("/docs/index.html").forward(request, response);
      return;
    }
    String page = request.getServletPath().equals("/portal") ? "portal" : "index";
    String nonce = UUID.randomUUID().toString();
    String provider =
        issuer
            .map(URI::create)
            .map(at -> " " + at.getScheme() + "://" + at.getAuthority())
            .orElse("");
    response.setHeader("Content-Security-Policy", policy(nonce, provider));
    response.setHeader("Referrer-Policy", "same-origin");
    response.setContentType("text/html;charset=UTF-8");
    try (InputStream html =
        getServletContext().getResourceAsStream("/WEB-INF/pages/" + page + ".html")) {
      String text = new String(html.readAllBytes(), StandardCharsets.UTF_8);
      response.getWriter().write(text.replace("CSP_NONCE", nonce));
    }
  }

  private static String policy(String nonce, String provider) {
    return ("default-src 'self'; style-src 'self' 'nonce-%s'; img-src 'self' blob: data:;"
            + " connect-src 'self'%s; object-src 'none'; base-uri 'none'; form-action 'self';"
            + " frame-ancestors 'none'")
        .formatted(nonce, provider);
  }
}
