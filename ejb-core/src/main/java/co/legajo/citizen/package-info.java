/**
 * What every channel for the public needs: acknowledgements with tracking codes, the data-
 * protection notice, the receiving office and upload quotas. Start at {@code TrackingCodes}. It
 * uses radicados and {@code notification}.
 */
package co.legajo.citizen;
