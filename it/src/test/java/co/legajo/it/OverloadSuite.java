package co.legajo.it;

import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** The tests of overload, on one node with a small heap. */
@Suite
@IncludeClassNamePatterns(".*IT")
@SelectPackages("co.legajo.it.load")
class OverloadSuite {}
