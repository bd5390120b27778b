import { openSqlite } from "../../src/server/db/addon.ts";

/** A SQLite database as SQL, with a row to a line. It needs nothing of the release that wrote it. */
export function dump(file: string): string {
  const database = openSqlite(file, { fileMustExist: true });
  const column = (sql: string) => database.prepare<[], string>(sql).pluck().all();
  const rows = column(`select name from sqlite_master where type = 'table' and name not like 'word_index%'`).flatMap(
    (table) => {
      const values = column(`select 'quote("' || name || '")' from pragma_table_info('${table}')`).join(" || ', ' || ");
      return column(`select 'INSERT INTO "${table}" VALUES (' || ${values} || ')' from "${table}"`);
    },
  );
  // FTS5 makes its own tables, and the triggers fill them. Only its setting has to be carried.
  const schema = column("select sql from sqlite_master where sql is not null and name not glob 'word_index_*'");
  if (schema.some((line) => line.includes("word_index")))
    schema.push("INSERT INTO word_index (word_index, rank) VALUES ('secure-delete', 1)");
  database.close();
  return ["PRAGMA foreign_keys = OFF", "BEGIN", ...schema, ...rows, "COMMIT"].map((line) => `${line};\n`).join("");
}
