package co.legajo.it.tenant.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import co.legajo.it.client.Reply;
import java.util.List;
import java.util.Map;

/** Checks that, for a stranger, an id of the owner is like one that names nothing. */
record ForeignIds(
    Belongings owner, Belongings stranger, Map<String, String> values, Reply neutral) {
  void check(Line line, List<String> foreign) {
    Reply real =
        line.send(
            stranger.callerOf(line),
            values,
            name -> foreign.contains(name) ? owner.id(name) : stranger.id(name));
    Reply unreal =
        line.send(
            stranger.callerOf(line),
            values,
            name -> foreign.contains(name) ? unlike(owner.id(name)) : stranger.id(name));
    String expected = unreal.text();
    for (String name : foreign) {
      expected = expected.replace(unlike(owner.id(name)), owner.id(name));
    }

    assertThat(real.text()).as("%s", real).isEqualTo(expected);
    if (real.status() == 404
        || foreign.stream().anyMatch(name -> line.path().contains("{" + name + "}"))) {
      Answer.NEUTRAL.check(line, real, neutral);
    } else if (line.verb().equals("GET")) {
      assertThat(real.expect(200).list("items")).isEmpty();
    } else {
      real.expect(422);
    }
  }

  /** Of the same shape, but naming nothing. */
  private static String unlike(String id) {
    return id.substring(0, id.length() - 4) + (id.endsWith("0000") ? "1111" : "0000");
  }
}
