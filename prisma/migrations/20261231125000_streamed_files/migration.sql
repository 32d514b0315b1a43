-- A download reads a file in pieces, and a compressed value must be unpacked from its start for each.
ALTER TABLE files ALTER COLUMN content SET STORAGE EXTERNAL;
ALTER TABLE report_templates ALTER COLUMN content SET STORAGE EXTERNAL;

-- The setting holds for values that are written anew.
UPDATE files SET content = content || ''::bytea WHERE size > 1048576 AND pg_column_size(content) < size;
