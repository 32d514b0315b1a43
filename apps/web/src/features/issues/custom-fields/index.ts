export { CustomFieldInput } from './CustomFieldInput.tsx'
export { allFields, issueSchemaQuery, shownFields, type IssueField } from './fields.ts'
export { formatCustomValue, fromInputText, toInputText } from './values.ts'
