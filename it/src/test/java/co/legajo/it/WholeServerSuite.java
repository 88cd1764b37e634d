package co.legajo.it;

import co.legajo.it.client.WholeServerTest;
import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.IncludeTags;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/**
 * The subclasses of {@link WholeServerTest}, in turn, on a server that no other suite has filled.
 */
@Suite
@IncludeClassNamePatterns(".*IT")
@SelectPackages("co.legajo.it")
@IncludeTags(WholeServerTest.TAG)
class WholeServerSuite {}
