package co.legajo.kernel.http;

import jakarta.ws.rs.core.Application;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What both APIs have in common. Each names its own resources, as they may share one WAR. */
public abstract class JsonApplication extends Application {
  protected abstract Set<Class<?>> ownClasses();

  @Override
  public Set<Class<?>> getClasses() {
    Set<Class<?>> classes = new HashSet<>(ownClasses());
    classes.addAll(
        List.of(
            JsonBodies.class,
            FormBodies.class,
            AnswerBodies.class,
            ParameterConverters.class,
            ProblemMapper.class,
            DeclaredStatus.class,
            AbandonedAnswers.class));
    return classes;
  }

  @Override
  public Map<String, Object> getProperties() {
    return Map.of(
        "jersey.config.server.wadl.disableWadl", true,
        // The gate validates, after it has decided on the entity and the caller.
        "jersey.config.beanValidation.disable.server", true);
  }
}
