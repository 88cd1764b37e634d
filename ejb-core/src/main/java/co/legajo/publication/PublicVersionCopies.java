package co.legajo.publication;

import co.legajo.content.DerivedFileCopies;
import co.legajo.content.FileCopies;
import jakarta.enterprise.context.ApplicationScoped;

/** The files and titles of public versions, withdrawn ones included. */
@ApplicationScoped
public class PublicVersionCopies extends DerivedFileCopies {
  public PublicVersionCopies() {
    super(FileCopies.PUBLIC_VERSIONS, Stage.DERIVED, "public_version_contents");
  }
}
