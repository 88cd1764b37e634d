<?xml version="1.0" encoding="UTF-8"?>
<!-- For "add-resources", on Micro and on Server. Payara logs a command's arguments, so no password is one. -->
<!-- Payara validates with its own copy of the DTD, then fetches the address given here: it must be local. -->
<!DOCTYPE resources PUBLIC "-//Payara.fish//DTD Payara Server 6 Resource Definitions//EN" "file:/dev/null">
<!-- With these "options", PostgreSQL frees in 30 s the locks of a node whose machine has gone silent. -->
<resources>
  <!-- A backend grows with each schema it touches, so connections are recycled. Each transaction counts as a use. -->
  <!-- The gate shares out 16 of these, and sets an entity's time limits. Those here hold for the platform's statements. -->
  <jdbc-connection-pool name="legajo" res-type="javax.sql.DataSource"
      datasource-classname="org.postgresql.ds.PGSimpleDataSource"
      steady-pool-size="2" max-pool-size="20" pool-resize-quantity="1" max-connection-usage-count="50000"
      validate-atmost-once-period-in-seconds="1" fail-all-connections="true"
      is-connection-validation-required="true" connection-validation-method="custom-validation"
      validation-classname="org.glassfish.api.jdbc.validation.PostgresConnectionValidation">
    <property name="url" value="${MPCONFIG=legajo.db.url}"/>
    <property name="user" value="${MPCONFIG=legajo.db.app.user}"/>
    <property name="password" value="${MPCONFIG=legajo.db.app.password}"/>
    <property name="stringType" value="unspecified"/>
    <property name="logServerErrorDetail" value="false"/>
    <property name="tcpKeepAlive" value="true"/>
    <property name="options" value="-c tcp_keepalives_idle=15 -c tcp_keepalives_interval=5 -c tcp_user_timeout=30000 -c statement_timeout=30s -c lock_timeout=15s"/>
  </jdbc-connection-pool>
  <jdbc-resource jndi-name="jdbc/legajo" pool-name="legajo"/>

  <!-- Migrations and provisioning, which commit on their own. -->
  <jdbc-connection-pool name="legajo-owner" res-type="javax.sql.DataSource"
      datasource-classname="org.postgresql.ds.PGSimpleDataSource"
      steady-pool-size="0" max-pool-size="8" pool-resize-quantity="1" non-transactional-connections="true"
      is-connection-validation-required="true" connection-validation-method="custom-validation"
      validation-classname="org.glassfish.api.jdbc.validation.PostgresConnectionValidation">
    <property name="url" value="${MPCONFIG=legajo.db.url}"/>
    <property name="user" value="${MPCONFIG=legajo.db.user}"/>
    <property name="password" value="${MPCONFIG=legajo.db.password}"/>
    <property name="stringType" value="unspecified"/>
    <property name="logServerErrorDetail" value="false"/>
    <property name="tcpKeepAlive" value="true"/>
    <property name="options" value="-c tcp_keepalives_idle=15 -c tcp_keepalives_interval=5 -c tcp_user_timeout=30000"/>
  </jdbc-connection-pool>
  <jdbc-resource jndi-name="jdbc/legajo-owner" pool-name="legajo-owner"/>

  <!-- The Jakarta Batch repository sets a session's search_path, so it shares no connection with requests.
       The readiness probe uses this pool too, so that a busy node is not taken for a dead one.
       Its commits do not wait for the disk: a checkpoint that a crash loses only repeats harmless work. -->
  <jdbc-connection-pool name="legajo-batch" res-type="javax.sql.DataSource"
      datasource-classname="org.postgresql.ds.PGSimpleDataSource"
      steady-pool-size="0" max-pool-size="8" pool-resize-quantity="1" non-transactional-connections="true"
      is-connection-validation-required="true" connection-validation-method="custom-validation"
      validation-classname="org.glassfish.api.jdbc.validation.PostgresConnectionValidation">
    <property name="url" value="${MPCONFIG=legajo.db.url}"/>
    <property name="user" value="${MPCONFIG=legajo.db.app.user}"/>
    <property name="password" value="${MPCONFIG=legajo.db.app.password}"/>
    <property name="stringType" value="unspecified"/>
    <property name="logServerErrorDetail" value="false"/>
    <property name="tcpKeepAlive" value="true"/>
    <property name="options" value="-c tcp_keepalives_idle=15 -c tcp_keepalives_interval=5 -c tcp_user_timeout=30000 -c synchronous_commit=off"/>
  </jdbc-connection-pool>
  <jdbc-resource jndi-name="jdbc/legajo-batch" pool-name="legajo-batch"/>
</resources>
