import { openSqlite } from "../../src/server/db/addon.ts";

/** A SQLite database as SQL, with a row to a line. It needs nothing of the release that wrote it. */
export function dump(file: string): string {
  const database = openSqlite(file, { fileMustExist: true });
  const column = (sql: string) => database.prepare<[], string>(sql).pluck().all();
  const rows = column("select name from sqlite_master where type = 'table'").flatMap((table) => {
    const values = column(`select 'quote("' || name || '")' from pragma_table_info('${table}')`).join(" || ', ' || ");
    return column(`select 'INSERT INTO "${table}" VALUES (' || ${values} || ')' from "${table}"`);
  });
  const schema = column("select sql from sqlite_master where sql is not null");
  database.close();
  return ["PRAGMA foreign_keys = OFF", "BEGIN", ...schema, ...rows, "COMMIT"].map((line) => `${line};\n`).join("");
}
