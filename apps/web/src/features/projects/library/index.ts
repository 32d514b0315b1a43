export { SaveAsTemplateButton } from './SaveAsTemplateButton.tsx'
export { TemplatePicker } from './TemplatePicker.tsx'
