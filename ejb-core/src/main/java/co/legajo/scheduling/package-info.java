/**
 * Runs the jobs. {@code Schedule} queues runs and leases each to one node, whose {@code Dispatcher}
 * starts it as the Jakarta Batch job of the same name; {@code RunJournal} keeps its entities and
 * their results, and {@code Jobs} serves the operator. Start with a job's XML in batch-jobs and
 * with {@code JobStep}. It may use the registry of entities and the kernel, and calls no job's
 * code.
 */
package co.legajo.scheduling;
