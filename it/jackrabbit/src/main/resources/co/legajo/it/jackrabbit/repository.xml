<?xml version="1.0" encoding="UTF-8"?>
<!-- The cheapest security that Jackrabbit has: any password is taken, and no access list is read. -->
<Repository>
  <FileSystem class="org.apache.jackrabbit.core.fs.local.LocalFileSystem">
    <param name="path" value="${rep.home}/repository"/>
  </FileSystem>
  <DataStore class="org.apache.jackrabbit.core.data.FileDataStore"/>
  <Security appName="Jackrabbit">
    <SecurityManager class="org.apache.jackrabbit.core.security.simple.SimpleSecurityManager"/>
    <AccessManager class="org.apache.jackrabbit.core.security.simple.SimpleAccessManager"/>
    <LoginModule class="org.apache.jackrabbit.core.security.simple.SimpleLoginModule"/>
  </Security>
  <DataSources>
    <DataSource name="postgresql">
      <param name="driver" value="org.postgresql.Driver"/>
      <param name="url" value="${db.url}"/>
      <param name="user" value="postgres"/>
      <param name="password" value="${db.password}"/>
      <param name="databaseType" value="postgresql"/>
    </DataSource>
  </DataSources>
  <Workspaces rootPath="${rep.home}/workspaces" defaultWorkspace="default"/>
  <Workspace name="${wsp.name}">
    <FileSystem class="org.apache.jackrabbit.core.fs.local.LocalFileSystem">
      <param name="path" value="${wsp.home}"/>
    </FileSystem>
    <PersistenceManager class="org.apache.jackrabbit.core.persistence.pool.PostgreSQLPersistenceManager">
      <param name="dataSourceName" value="postgresql"/>
      <param name="schemaObjectPrefix" value="${wsp.name}_"/>
      <param name="bundleCacheSize" value="128"/>
    </PersistenceManager>
    <SearchIndex class="org.apache.jackrabbit.core.query.lucene.SearchIndex">
      <param name="path" value="${wsp.home}/index"/>
      <param name="useCompoundFile" value="false"/>
      <param name="maxVolatileIndexSize" value="8388608"/>
    </SearchIndex>
  </Workspace>
  <Versioning rootPath="${rep.home}/version">
    <FileSystem class="org.apache.jackrabbit.core.fs.local.LocalFileSystem">
      <param name="path" value="${rep.home}/version"/>
    </FileSystem>
    <PersistenceManager class="org.apache.jackrabbit.core.persistence.pool.PostgreSQLPersistenceManager">
      <param name="dataSourceName" value="postgresql"/>
      <param name="schemaObjectPrefix" value="version_"/>
    </PersistenceManager>
  </Versioning>
</Repository>
