/**
 * Accounts, and signing in with a password, a second factor or an OIDC provider. Start at {@code
 * SignIn} and {@code StepUp}. It uses {@code tenant} and {@code audit}, and knows nothing of
 * records.
 */
package co.legajo.identity;
