// `import 'pvz2-oracle/steps'` in a Cucumber support file defines the whole vocabulary.
import './support/cucumber.js';
