package co.legajo.it.benchmark;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

/** A server that stores a document with eight properties, and gives the properties back. */
interface Repository {
  int PAGE = 100;

  /** Where a document's properties are, and one of them. */
  record Stored(String path, String asunto) {}

  /** The properties that differ between documents. */
  record Heading(String asunto, String descripcion, String nombre, String identificacion) {
    static Heading next(RandomGenerator random) {
      return new Heading(
          Words.text(random, 8),
          Words.text(random, 25),
          Words.ranked(random.nextInt(1000, 3000)) + " " + Words.ranked(random.nextInt(1000, 3000)),
          String.valueOf(random.nextInt(10_000_000, 99_999_999)));
    }
  }

  /** No two threads give the same {@code client} at once. */
  Stored store(int client, Heading heading);

  void read(Stored document);

  /** Where each full page of the stored documents is. */
  List<String> pages();

  /** Gives the properties of a page's documents. */
  String list(String page);

  /** Returns once it has no work left that would slow the other server. */
  void rest();

  default Stored store(int client) {
    return store(client, Heading.next(ThreadLocalRandom.current()));
  }
}
