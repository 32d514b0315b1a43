export { CustomFieldInput } from './CustomFieldInput.tsx'
export { issueSchemaQuery, shownFields, type IssueField } from './fields.ts'
export { formatCustomValue, fromInputText, toInputText } from './values.ts'
