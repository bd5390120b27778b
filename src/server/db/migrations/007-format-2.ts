/**
 * Rows of format 1 stay as they are, and are upgraded as they are read. That this migration has run is what makes the
 * backup, and what makes an older release refuse the database.
 */
export async function up(): Promise<void> {}
