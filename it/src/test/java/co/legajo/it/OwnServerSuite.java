package co.legajo.it;

import co.legajo.it.boot.OutsideServicesTest;
import co.legajo.it.support.ServerTest;
import org.junit.platform.suite.api.ExcludeClassNamePatterns;
import org.junit.platform.suite.api.ExcludePackages;
import org.junit.platform.suite.api.ExcludeTags;
import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/**
 * The classes that start servers of their own, but for those that the POM or another suite names.
 */
@Suite
@IncludeClassNamePatterns(".*IT")
@SelectPackages("co.legajo.it")
@ExcludeTags({ServerTest.TAG, OutsideServicesTest.TAG})
@ExcludePackages({"co.legajo.it.ear", "co.legajo.it.load"})
@ExcludeClassNamePatterns({".*\\.(Launcher|Restore)IT", ".*\\.upgrade\\..*"})
class OwnServerSuite {}
