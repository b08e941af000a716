const code = (text) => (text ? `\`${text}\`` : '');
const cell = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

/** Leaves out an empty table, and a column with nothing in it. */
function table(title, items = [], columns) {
  if (items.length === 0) return [];
  const used = Object.entries(columns).filter(([, read]) => items.some(read));
  const row = (cells) => `| ${cells.join(' | ')} |`;
  const rows = items.map((item) => row(used.map(([, read]) => cell(read(item)))));
  return [`### ${title}`, [row(used.map(([name]) => name)), row(used.map(() => '---')), ...rows].join('\n')];
}

const Name = ({ name }) => code(name);
const Type = ({ type }) => code(type?.text);
const Default = (item) => code(item.default);
const Description = ({ description }) => description;

function signature({ name, parameters = [] }) {
  const list = parameters.map(({ name, optional, type }) => `${name}${optional ? '?' : ''}: ${type.text}`);
  return code(`${name}(${list.join(', ')})`);
}

function section({
  tagName,
  name,
  description,
  attributes,
  members = [],
  events,
  slots,
  cssParts,
  cssProperties,
}) {
  const properties = members.filter(({ kind, attribute }) => kind === 'field' && !attribute);
  const methods = members.filter(({ kind }) => kind === 'method');
  const Property = ({ fieldName }) => code(fieldName);
  const Access = ({ readonly }) => (readonly ? 'read-only' : '');
  return [
    `## \`<${tagName}>\``,
    description,
    `Class \`${name}\`, from \`tetris-elements\` or \`tetris-elements/elements/${tagName}\`.`,
    ...table('Attributes', attributes, { Name, Property, Type, Default, Description }),
    ...table('Properties without an attribute', properties, { Name, Type, Access, Default, Description }),
    ...table('Methods', methods, { Name: signature, Description }),
    ...table('Events', events, { Name, Description }),
    ...table('Slots', slots, { Name: ({ name }) => code(name) || '(default)', Description }),
    ...table('CSS parts', cssParts, { Name, Description }),
    ...table('CSS properties', cssProperties, { Name, Default, Description }),
  ];
}

export function apiReference(elements) {
  const blocks = [
    '# Element reference',
    "`npm run manifest` generates this page from the elements' JSDoc, by way of [custom-elements.json](../custom-elements.json).",
    elements.map(({ tagName }) => `[\`<${tagName}>\`](#${tagName})`).join(' · '),
    ...elements.flatMap(section),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
