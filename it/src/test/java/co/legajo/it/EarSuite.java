package co.legajo.it;

import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** The tests of the EAR, on one domain of Payara Server. */
@Suite
@IncludeClassNamePatterns(".*IT")
@SelectPackages("co.legajo.it.ear")
class EarSuite {}
