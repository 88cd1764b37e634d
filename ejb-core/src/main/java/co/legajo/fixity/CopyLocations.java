package co.legajo.fixity;

import static java.util.Objects.requireNonNull;

import co.legajo.aip.PackageStream;
import co.legajo.aip.store.Aip;
import co.legajo.aip.store.AipPart;
import co.legajo.aip.store.AipStore;
import co.legajo.content.ContentStore;
import co.legajo.content.SecondCopyStore;
import co.legajo.content.store.FileId;
import co.legajo.content.store.RadicadoId;
import co.legajo.damage.store.Lugar;
import co.legajo.damage.store.StoredCopy;
import co.legajo.kernel.Scope;
import co.legajo.kernel.VerifiedInput;
import co.legajo.kernel.store.TenantId;
import co.legajo.records.store.IndexId;
import co.legajo.worm.CopySource;
import co.legajo.worm.WormArchiver;
import co.legajo.worm.WormStore;
import co.legajo.worm.store.WormKind;
import co.legajo.worm.store.WormObject;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads and writes the places that hold a stored copy, or the same bytes. */
@ApplicationScoped
public class CopyLocations {
  @Inject ContentStore content;
  @Inject SecondCopyStore secondCopies;
  @Inject WormStore worm;
  @Inject AipStore aips;
  @Inject WormArchiver archiver;
  @Inject Scope scope;

  CopySource of(StoredCopy copy) {
    WormObject object = copy.object();
    return object == null
        ? anexo(copy.file(), copy.tamano(), copy.sha256())
        : version(object, requireNonNull(object.versionId()));
  }

  /** The other places that should hold the same bytes, the cheapest to read first. */
  Stream<CopySource> besides(StoredCopy copy) {
    WormObject object = copy.object();
    if (object == null) {
      return Stream.concat(
          Stream.of(secondCopy(copy)),
          aips.holding(copy.file()).stream().flatMap(aip -> packaged(copy, aip)));
    }
    Stream<CopySource> remade =
        object.kind() == WormKind.AIP
            ? Stream.of(rebuilt(object, aips.parts(new IndexId(object.sourceId()))))
            : archiver.originalOf(object).map(CopySource::of).stream();
    return Stream.concat(
        remade,
        versions(object)
            .filter(id -> !id.equals(object.versionId()))
            .map(id -> version(object, id)));
  }

  /** Writes a file, or its second copy, from a source that is checked as it is read. */
  void put(StoredCopy file, Lugar lugar, CopySource source) {
    TenantId tenant = scope.tenant().id();
    source.read(
        bytes -> {
          if (lugar == Lugar.SEGUNDA_COPIA) {
            secondCopies.put(tenant, file.file(), new RadicadoId(file.owner()), bytes);
          } else {
            content.put(tenant, file.file(), bytes);
          }
          return true;
        });
  }

  void dropSecondCopy(FileId file) {
    secondCopies.delete(scope.tenant().id(), file);
  }

  CopySource secondCopy(StoredCopy file) {
    return in(secondCopies.files(), file.file(), file.tamano(), file.sha256());
  }

  public CopySource anexo(FileId file, long size, String sha256) {
    return in(content, file, size, sha256);
  }

  private CopySource in(ContentStore store, FileId file, long size, String sha256) {
    TenantId tenant = scope.tenant().id();
    return new CopySource(
        () -> VerifiedInput.of(store.open(tenant, file), size, sha256),
        () -> store.exists(tenant, file));
  }

  /** A package whose hash is not known yet. Each document is checked against its own. */
  public InputStream assembled(List<AipPart> parts) {
    Function<AipPart, InputStream> documents = documents();
    return new PackageStream(
        parts, part -> VerifiedInput.of(documents.apply(part), part.tamano(), part.sha256()));
  }

  public CopySource rebuilt(WormObject object, List<AipPart> parts) {
    Function<AipPart, InputStream> documents = documents();
    return new CopySource(
        () ->
            VerifiedInput.of(new PackageStream(parts, documents), object.tamano(), object.sha256()),
        () -> true);
  }

  private Function<AipPart, InputStream> documents() {
    TenantId tenant = scope.tenant().id();
    return part -> content.open(tenant, requireNonNull(part.file()));
  }

  private Stream<CopySource> packaged(StoredCopy anexo, Aip aip) {
    WormObject object = requireNonNull(aip.object());
    WormStore.Key key = archiver.keyOf(object.id());
    long offset = PackageStream.offsetOf(anexo.file(), aips.parts(aip.index()));
    return versions(object)
        .map(
            id ->
                new CopySource(
                    () ->
                        VerifiedInput.startOf(
                            from(offset, worm.open(key, id)), anexo.tamano(), anexo.sha256()),
                    () -> worm.has(key, id)));
  }

  private static InputStream from(long offset, InputStream zip) throws IOException {
    try {
      zip.skipNBytes(offset);
      return zip;
    } catch (IOException e) {
      zip.close();
      throw e;
    }
  }

  private CopySource version(WormObject object, String id) {
    return CopySource.of(worm, archiver.keyOf(object.id()), id, object);
  }

  private Stream<String> versions(WormObject object) {
    return worm.versions(archiver.keyOf(object.id())).stream().map(WormStore.Version::id);
  }
}
