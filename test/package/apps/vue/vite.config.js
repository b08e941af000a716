import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('tetris-');

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
