import 'tetris-elements';
import 'tetris-elements/vue';
import { createApp } from 'vue';
import App from './App.vue';

createApp(App).mount('#app');
