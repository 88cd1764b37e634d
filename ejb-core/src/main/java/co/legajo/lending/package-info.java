/**
 * Lends the paper of expedientes: requests, hand-overs, returns and the chasing of what is overdue.
 * Start at {@code LoanRequests} and {@code Lending}. It uses {@code inventory}, since paper that is
 * on its way to another archive cannot be lent. Its stores are in {@code casefile}, because editing
 * and transferring an expediente ask whether it is out.
 */
package co.legajo.lending;
