/**
 * How users get a password or a second factor, and regain a lost one. Start at {@code Invitations}.
 * It uses {@code identity}, which checks them at sign-in, and {@code notification}.
 */
package co.legajo.credentials;
