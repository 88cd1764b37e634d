<?xml version="1.0" encoding="UTF-8"?>
<!-- Applies the postal callbacks that were queued in a suspension. -->
<job id="postal-drain" xmlns="https://jakarta.ee/xml/ns/jakartaee" version="2.0">
  <listeners><listener ref="leaseListener"/></listeners>

  <!-- An item is an entity's whole queue, in turns of 20 callbacks, so that none overtakes one that failed. -->
  <step id="apply-callbacks" allow-start-if-complete="true">
    <properties><property name="jakarta.transaction.global.timeout" value="0"/></properties>
    <listeners><listener ref="failureListener"/><listener ref="lastStepListener"/></listeners>
    <chunk item-count="100" time-limit="1" retry-limit="20">
      <reader ref="postalDrainStep"/>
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
