<?xml version="1.0" encoding="UTF-8"?>
<!-- Rereads every stored copy that has not been checked since the run began, and repairs the damaged. -->
<job id="fixity" xmlns="https://jakarta.ee/xml/ns/jakartaee" version="2.0">
  <listeners><listener ref="leaseListener"/></listeners>

  <!-- An item is a copy that an earlier attempt at this run found damaged. -->
  <step id="finish-repairs" next="reread-copies" allow-start-if-complete="true">
    <properties><property name="jakarta.transaction.global.timeout" value="0"/></properties>
    <listeners><listener ref="failureListener"/></listeners>
    <chunk item-count="100" time-limit="1" retry-limit="20">
      <reader ref="repairStep"/>
      <processor ref="turnProcessor"/>
      <writer ref="progressWriter"/>
      <skippable-exception-classes><include class="co.legajo.scheduling.job.ItemFailure"/></skippable-exception-classes>
      <retryable-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></retryable-exception-classes>
      <no-rollback-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></no-rollback-exception-classes>
    </chunk>
  </step>

  <!-- An item is a batch of up to 1,000 copies or 1 GiB. An entity's last item publishes its totals. -->
  <step id="reread-copies" allow-start-if-complete="true">
    <properties><property name="jakarta.transaction.global.timeout" value="0"/></properties>
    <listeners><listener ref="failureListener"/><listener ref="lastStepListener"/></listeners>
    <chunk item-count="100" time-limit="1" retry-limit="20">
      <reader ref="rereadingStep"/>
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
