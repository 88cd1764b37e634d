<?xml version="1.0" encoding="UTF-8"?>
<!-- Files what has come to the entities' mailboxes. -->
<job id="mail-intake" xmlns="https://jakarta.ee/xml/ns/jakartaee" version="2.0">
  <listeners><listener ref="leaseListener"/></listeners>

  <!-- An item is a mailbox, read in turns of 10 seconds. Nothing is retried: the next run comes in 5 minutes, and
       repeating a refused password may lock the account. -->
  <step id="read-mailboxes" allow-start-if-complete="true">
    <properties><property name="jakarta.transaction.global.timeout" value="0"/></properties>
    <listeners><listener ref="failureListener"/><listener ref="lastStepListener"/></listeners>
    <chunk item-count="100" time-limit="1">
      <reader ref="mailIntakeStep"/>
      <processor ref="turnProcessor"/>
      <writer ref="progressWriter"/>
      <skippable-exception-classes><include class="co.legajo.scheduling.job.ItemFailure"/></skippable-exception-classes>
    </chunk>
    <fail on="ITEMS_FAILED" exit-status="ITEMS_FAILED"/>
    <end on="COMPLETED"/>
  </step>
</job>
