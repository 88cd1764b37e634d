<?xml version="1.0" encoding="UTF-8"?>
<!-- Looks after the signing keys, and warns of certificates about to expire. -->
<job id="key-maintenance" xmlns="https://jakarta.ee/xml/ns/jakartaee" version="2.0">
  <listeners><listener ref="leaseListener"/></listeners>

  <!-- Rotates and purges the installation's own keys. -->
  <step id="rotate-keys" next="check-time-server" allow-start-if-complete="true">
    <properties><property name="jakarta.transaction.global.timeout" value="0"/></properties>
    <listeners><listener ref="failureListener"/></listeners>
    <chunk item-count="100" time-limit="1" retry-limit="20">
      <reader ref="keyRotationStep"/>
      <processor ref="turnProcessor"/>
      <writer ref="progressWriter"/>
      <skippable-exception-classes><include class="co.legajo.scheduling.job.ItemFailure"/></skippable-exception-classes>
      <retryable-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></retryable-exception-classes>
      <no-rollback-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></no-rollback-exception-classes>
    </chunk>
  </step>

  <!-- Asks for a time stamp, to see when the time server's certificate expires. -->
  <step id="check-time-server" next="check-signer" allow-start-if-complete="true">
    <properties><property name="jakarta.transaction.global.timeout" value="0"/></properties>
    <listeners><listener ref="failureListener"/></listeners>
    <chunk item-count="100" time-limit="1" retry-limit="20">
      <reader ref="timeServerCheckStep"/>
      <processor ref="turnProcessor"/>
      <writer ref="progressWriter"/>
      <skippable-exception-classes><include class="co.legajo.scheduling.job.ItemFailure"/></skippable-exception-classes>
      <retryable-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></retryable-exception-classes>
      <no-rollback-exception-classes><include class="co.legajo.scheduling.job.TransientFailure"/></no-rollback-exception-classes>
    </chunk>
  </step>

  <!-- Warns the platform and each entity if the certificate that seals their records is about to expire. -->
  <step id="check-signer" allow-start-if-complete="true">
    <properties><property name="jakarta.transaction.global.timeout" value="0"/></properties>
    <listeners><listener ref="failureListener"/><listener ref="lastStepListener"/></listeners>
    <chunk item-count="100" time-limit="1" retry-limit="20">
      <reader ref="signerCheckStep"/>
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
