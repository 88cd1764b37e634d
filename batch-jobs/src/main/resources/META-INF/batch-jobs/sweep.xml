<?xml version="1.0" encoding="UTF-8"?>
<!-- Removes what was temporary or outlived its record. In each step an item is an entity. -->
<job id="sweep" xmlns="https://jakarta.ee/xml/ns/jakartaee" version="2.0">
  <listeners><listener ref="leaseListener"/></listeners>

  <!-- Stale uploads, partial files and expired replies. -->
  <step id="sweep-uploads" next="purge-dead-letters" allow-start-if-complete="true">
    <properties><property name="jakarta.transaction.global.timeout" value="0"/></properties>
    <listeners><listener ref="failureListener"/></listeners>
    <chunk item-count="100" time-limit="1" retry-limit="20">
      <reader ref="uploadSweepStep"/>
      <processor ref="turnProcessor"/>
      <writer ref="progressWriter"/>
      <skippable-exception-classes><include class="co.legajo.scheduling.job.ItemFailure"/></skippable-exception-classes>
      <retryable-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></retryable-exception-classes>
      <no-rollback-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></no-rollback-exception-classes>
    </chunk>
  </step>

  <!-- Dead letters older than 30 days. -->
  <step id="purge-dead-letters" next="survey-orphans" allow-start-if-complete="true">
    <properties><property name="jakarta.transaction.global.timeout" value="0"/></properties>
    <listeners><listener ref="failureListener"/></listeners>
    <chunk item-count="100" time-limit="1" retry-limit="20">
      <reader ref="deadLetterPurgeStep"/>
      <processor ref="turnProcessor"/>
      <writer ref="progressWriter"/>
      <skippable-exception-classes><include class="co.legajo.scheduling.job.ItemFailure"/></skippable-exception-classes>
      <retryable-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></retryable-exception-classes>
      <no-rollback-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></no-rollback-exception-classes>
    </chunk>
  </step>

  <!-- Once a day and after a restore, lists the stores for what no row names. -->
  <step id="survey-orphans" next="destroy-late-copies" allow-start-if-complete="true">
    <properties><property name="jakarta.transaction.global.timeout" value="0"/></properties>
    <listeners><listener ref="failureListener"/></listeners>
    <chunk item-count="100" time-limit="1" retry-limit="20">
      <reader ref="orphanSurveyStep"/>
      <processor ref="turnProcessor"/>
      <writer ref="progressWriter"/>
      <skippable-exception-classes><include class="co.legajo.scheduling.job.ItemFailure"/></skippable-exception-classes>
      <retryable-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></retryable-exception-classes>
      <no-rollback-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></no-rollback-exception-classes>
    </chunk>
  </step>

  <!-- Copies that appeared after their tombstone, under the next 200 tombstones. -->
  <step id="destroy-late-copies" allow-start-if-complete="true">
    <properties><property name="jakarta.transaction.global.timeout" value="0"/></properties>
    <listeners><listener ref="failureListener"/><listener ref="lastStepListener"/></listeners>
    <chunk item-count="100" time-limit="1" retry-limit="20">
      <reader ref="lateCopyStep"/>
      <processor ref="turnProcessor"/>
      <writer ref="progressWriter"/>
      <skippable-exception-classes><include class="co.legajo.scheduling.job.ItemFailure"/></skippable-exception-classes>
      <retryable-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></retryable-exception-classes>
      <no-rollback-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></no-rollback-exception-classes>
    </chunk>
    <fail on="ITEMS_FAILED" exit-status="ITEMS_FAILED"/>
    <end on="COMPLETED"/>
  </step>
</job>
