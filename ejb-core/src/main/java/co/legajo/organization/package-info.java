/**
 * The entity's tree of offices, its staff and their absences. Start at {@code Offices} and {@code
 * Users}. It comes this late because a change here may have to move anyone's open work.
 */
package co.legajo.organization;
