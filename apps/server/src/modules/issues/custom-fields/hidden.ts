// What a project hides goes to nobody who cannot edit it, and into no export.
import { isBuiltInData, type IssueData, type IssueSchema } from '@drydock/contracts'
import { sql, type Sql } from '../../../platform/database/sql.ts'

type Data = IssueData & Record<string, unknown>

export const shownCustomFields = (schema: IssueSchema | undefined) =>
  schema?.additionalFieldsSettings.filter(({ hidden }) => !hidden) ?? []

/** A removed field's values count as hidden, or removing a hidden field would reveal them. */
export const isShown = (name: string, schema: IssueSchema | undefined) =>
  isBuiltInData(name)
    ? !schema?.predefinedFieldsSettings.some((section) => section.hidden && section.name === name)
    : shownCustomFields(schema).some((field) => field.name === name)

export const shownData = (data: Data, schema: IssueSchema | undefined): Data =>
  Object.fromEntries(Object.entries(data).filter(([name]) => isShown(name, schema)))

/** Even the names and the allowed values of hidden fields stay with the editors. */
export const shownSchema = (schema: IssueSchema): IssueSchema => ({
  ...schema,
  order: schema.order.filter((name) => isBuiltInData(name) || isShown(name, schema)),
  additionalFieldsSettings: shownCustomFields(schema),
})

const hasSetting = (list: keyof IssueSchema, name: Sql, hidden: boolean) =>
  sql`coalesce(p."issueSchema" -> ${list}::text @> jsonb_build_array(jsonb_build_object('name', ${name}::text, 'hidden', ${hidden}::boolean)), false)`

/** The SQL twins of `isShown`, as conditions on `projects p`. */
export const showsSectionSql = (name: Sql) =>
  sql`NOT ${hasSetting('predefinedFieldsSettings', name, true)}`
export const showsCustomFieldSql = (name: Sql) =>
  hasSetting('additionalFieldsSettings', name, false)
