package co.legajo.kernel.http;

import co.legajo.kernel.FileForm;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.Providers;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/** Gives a route its {@link FileForm}. Nothing is read until the use case has been admitted. */
@Consumes(MediaType.WILDCARD)
public class FormBodies implements MessageBodyReader<FileForm<?>> {
  @Context HttpServletRequest request;
  @Context Providers providers;

  @Override
  public boolean isReadable(
      Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
    return type == FileForm.class;
  }

  @Override
  public FileForm<?> readFrom(
      Class<FileForm<?>> type,
      Type generic,
      Annotation[] annotations,
      MediaType media,
      MultivaluedMap<String, String> headers,
      InputStream stream) {
    Class<? extends Record> data =
        ((Class<?>) ((ParameterizedType) generic).getActualTypeArguments()[0])
            .asSubclass(Record.class);
    Object json =
        providers.getMessageBodyReader(data, data, annotations, MediaType.APPLICATION_JSON_TYPE);
    return new MultipartForm<>(request, stream, (JsonBodies) json, data);
  }
}
