<?xml version="1.0" encoding="UTF-8"?>
<!-- Warns of the deadlines that are near or past, and chases overdue loans. -->
<job id="deadline-alerts" xmlns="https://jakarta.ee/xml/ns/jakartaee" version="2.0">
  <listeners><listener ref="leaseListener"/></listeners>

  <!-- An item is a radicado whose deadline may need a warning. -->
  <step id="warn-of-deadlines" next="chase-loans" allow-start-if-complete="true">
    <properties><property name="jakarta.transaction.global.timeout" value="0"/></properties>
    <listeners><listener ref="failureListener"/></listeners>
    <chunk item-count="100" time-limit="1" retry-limit="20">
      <reader ref="deadlineAlertsStep"/>
      <processor ref="turnProcessor"/>
      <writer ref="progressWriter"/>
      <skippable-exception-classes><include class="co.legajo.scheduling.job.ItemFailure"/></skippable-exception-classes>
      <retryable-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></retryable-exception-classes>
      <no-rollback-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></no-rollback-exception-classes>
    </chunk>
  </step>

  <!-- An item is an expediente whose loan is overdue. -->
  <step id="chase-loans" allow-start-if-complete="true">
    <properties><property name="jakarta.transaction.global.timeout" value="0"/></properties>
    <listeners><listener ref="failureListener"/><listener ref="lastStepListener"/></listeners>
    <chunk item-count="100" time-limit="1" retry-limit="20">
      <reader ref="loanChasingStep"/>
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
