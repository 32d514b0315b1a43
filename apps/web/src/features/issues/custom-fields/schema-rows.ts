// Between a project's issue schema and the rows of its editor.
import {
  takesAllowedValues,
  type CallInput,
  type CustomFieldType,
  type IssueSchema,
  type Section,
} from '@drydock/contracts'
import { randomId } from '@mantine/hooks'
import { allFields } from './fields.ts'
import { fromInputText } from './values.ts'

export interface FieldRow {
  key: string
  /** Set on a built-in section, which can only be moved or hidden. */
  section?: Section
  name: string
  type: CustomFieldType
  allowedValues: string[]
  hidden: boolean
  /** Values are stored under the name, so a saved field keeps it. */
  isSaved: boolean
}

export const newRow = (): FieldRow => ({
  key: randomId(),
  name: '',
  type: 'text',
  allowedValues: [],
  hidden: false,
  isSaved: false,
})

export const rowsOf = (schema: IssueSchema | null): FieldRow[] =>
  allFields(schema).map((field) => ({
    key: field.name,
    section: field.predefined ? field.name : undefined,
    name: field.name,
    type: field.type,
    allowedValues: field.predefined ? [] : field.allowedValues.map(String),
    hidden: field.hidden,
    isSaved: true,
  }))

export const customRows = (rows: FieldRow[]) => rows.filter(({ section }) => !section)

export const schemaOf = (rows: FieldRow[]): CallInput<'setIssueSchema'>['body'] => ({
  order: rows.map(({ name }) => name.trim()),
  predefinedFieldsSettings: rows.flatMap(({ section, hidden }) =>
    section ? { name: section, hidden } : [],
  ),
  additionalFieldsSettings: customRows(rows).map(({ name, type, hidden, allowedValues }) => ({
    name,
    type,
    hidden,
    allowedValues: (takesAllowedValues(type) ? allowedValues : [])
      .map((text) => fromInputText(type, text))
      .filter((value) => typeof value === 'string' || typeof value === 'number'),
  })),
})
