package co.legajo.sealing;

import co.legajo.content.DerivedFileCopies;
import jakarta.enterprise.context.ApplicationScoped;

/** The renewals of signed answers. */
@ApplicationScoped
public class AnswerRenewalCopies extends DerivedFileCopies {
  public static final String KIND = "respuestas_renovadas";

  public AnswerRenewalCopies() {
    super(KIND, Stage.DERIVED, "answer_renewals");
  }
}
