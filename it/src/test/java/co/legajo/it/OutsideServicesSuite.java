package co.legajo.it;

import co.legajo.it.boot.OutsideServicesTest;
import org.junit.platform.suite.api.ConfigurationParameter;
import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.IncludeTags;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** The subclasses of {@link OutsideServicesTest}, on one node. */
@Suite
@IncludeClassNamePatterns(".*IT")
@SelectPackages("co.legajo.it")
@IncludeTags(OutsideServicesTest.TAG)
@ConfigurationParameter(
    key = "junit.jupiter.testclass.order.default",
    value = "org.junit.jupiter.api.ClassOrderer$OrderAnnotation")
class OutsideServicesSuite {}
