// Each type is read from the element's own class, so the two cannot disagree.
import { camel } from './analyze.js';

const preamble = (elements) => `// Generated from custom-elements.json by \`npm run manifest\`.
import type { TetrisEventMap, ${elements.map(({ name }) => name).join(', ')} } from '../dist/lib/index.js';`;

const SHARED = `
/** A property's value, or the text that an attribute has for it. */
type OrText<Value> = Value
  | (Value extends number ? \`\${number}\` : never)
  | (Value extends boolean ? '' | 'on' | 'off' : never)
  | (Value extends readonly string[] ? string : never)
  | ('playAgain' extends keyof Value ? string : never);

type Listener<Type extends keyof TetrisEventMap> = (event: TetrisEventMap[Type]) => void;
`;

function prop(name, type, description) {
  const comment = description ? `/** ${description.replace(/\s+/g, ' ')} */\n` : '';
  return `${comment}'${name}'?: ${type};`;
}

function propsInterface({ name: element, attributes = [], members = [], events = [] }, listenerName) {
  const typeOf = (field) => `${element}['${field}']`;
  const fields = members.filter(({ kind, readonly }) => kind === 'field' && !readonly);
  const props = [
    ...fields.map(({ name, attribute, description }) =>
      prop(name, attribute ? `OrText<${typeOf(name)}>` : typeOf(name), description),
    ),
    ...attributes
      .filter(({ name, fieldName }) => name !== fieldName)
      .map(({ name, fieldName, description }) =>
        prop(name, fieldName ? `OrText<${typeOf(fieldName)}>` : 'string', description),
      ),
    ...events.map(({ name, description }) => prop(listenerName(name), `Listener<'${name}'>`, description)),
  ];
  return `interface ${element}Props {\n${props.join('\n')}\n}\n`;
}

export const reactTypes = (elements) => `${preamble(elements)}
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
${SHARED}
type Tag<Element, Props> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Props> & Props;

${elements.map((element) => propsInterface(element, (event) => `on${event}`)).join('\n')}
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      ${elements.map(({ tagName, name }) => `'${tagName}': Tag<${name}, ${name}Props>;`).join('\n')}
    }
  }
}

export {};
`;

export const vueTypes = (elements) => `${preamble(elements)}
import type { HTMLAttributes, PublicProps } from 'vue';
${SHARED}
/** Vue reads a tag's props from \`$props\`, which no element really has. */
type Tag<Element, Props> = new () => Element & { $props: Omit<HTMLAttributes, keyof Props> & PublicProps & Props };

${elements.map((element) => propsInterface(element, (event) => camel(`on-${event}`))).join('\n')}
declare module 'vue' {
  interface GlobalComponents {
    ${elements.map(({ tagName, name }) => `'${tagName}': Tag<${name}, ${name}Props>;`).join('\n')}
  }
}

export {};
`;
