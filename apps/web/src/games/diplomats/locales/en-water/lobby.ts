export default {
  name: 'Diplomatic Splashmatch',
  pitch: 'Four secret nations, two water pistols on the table, and no turns. Who reaches first?',
};
