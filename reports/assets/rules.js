// Search, filters and links. Without this script the page can still be read from top to bottom.
/* global searchOver */

const fill = (phrase, values) => phrase.replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** Gives the function that shows the rules which the form asks for: by chapter, or for a search the best first. */
function stageRules(form, words) {
  const rules = [...document.querySelectorAll('.rule')].map((element) => ({
    ...JSON.parse(element.dataset.searched),
    element,
    home: element.parentElement,
    tile: document.querySelector(`#map a[href="#${element.id}"]`),
  }));
  const chapters = document.querySelectorAll('#map > div, #specification > section');
  const [map, found, nothing] = ['map', 'found', 'nothing'].map((id) => document.getElementById(id));
  let search;

  return () => {
    const chosen = new FormData(form);
    const query = chosen.get('search').trim();
    const matches = query ? (search ??= searchOver(rules))(query) : rules;
    const allows = (name, { dataset }) => !chosen.has(name) || chosen.getAll(name).includes(dataset[name]);
    const shown = matches.filter(({ element }) => allows('verdict', element) && allows('grade', element));

    for (const rule of rules) rule.element.hidden = rule.tile.hidden = !shown.includes(rule);
    if (found.hasChildNodes()) for (const { element, home } of rules) home.append(element);
    if (query) found.append(...shown.map(({ element }) => element));
    for (const chapter of chapters) chapter.hidden = !chapter.querySelector(':is(.rule, .tile):not([hidden])');
    map.parentElement.hidden = Boolean(query) || shown.length === 0;
    form.elements.count.textContent = fill(words.count, { shown: shown.length, all: rules.length });
    nothing.textContent =
      shown.length > 0 ? '' : fill(matches.length > 0 ? words.filteredOut : words.nothing, { query });
  };
}

/** Each entry of the browser's history keeps the search and the filters that it was left with. */
function keepInHistory(form, show) {
  const { search } = form.elements;
  const boxes = [...form.querySelectorAll('[type=checkbox]')];
  const remember = () =>
    history.replaceState({ query: search.value, checked: boxes.map(({ checked }) => checked) }, '');
  const restore = ({ query, checked }) => {
    search.value = query;
    boxes.forEach((box, index) => (box.checked = checked[index]));
    show();
  };
  const ruleInAddress = () => document.getElementById(location.hash.slice(1).toUpperCase())?.closest('.rule');
  const followLink = () => {
    const target = ruleInAddress() ?? document.getElementById(location.hash.slice(1));
    if (target?.closest('[hidden]')) restore({ query: '', checked: [] });
    remember();
    target?.scrollIntoView();
    if (!target?.matches('.rule')) return;
    target.open = true;
    target.querySelector('summary').focus({ preventScroll: true });
  };

  form.addEventListener('input', remember);
  window.addEventListener('popstate', ({ state }) => (state ? restore(state) : followLink()));
  // A link to what is already in the address makes no new entry.
  document.addEventListener('click', ({ target }) => {
    if (target.closest('a[href^="#"]')?.hash === location.hash) followLink();
  });
  restore(history.state ?? { query: '', checked: [] });
  if (!history.state) followLink();
  else ruleInAddress()?.toggleAttribute('open', true);
}

/** The bar of filters may stick to the top, and wraps to any height. Nothing that is aimed at may lie under it. */
function keepClearOf(bar) {
  const area = bar.parentElement;
  const measure = () => area.style.setProperty('--bar', `${bar.offsetHeight}px`);
  new ResizeObserver(measure).observe(bar);
  measure();
  area.addEventListener('focusin', ({ target }) => {
    if (bar.contains(target) || !target.matches(':focus-visible')) return;
    if (target.getBoundingClientRect().top < bar.getBoundingClientRect().bottom) target.scrollIntoView();
  });
}

function browseRules(form) {
  const words = JSON.parse(form.dataset.words);
  const { search, unfold } = form.elements;
  const show = stageRules(form, words);

  form.addEventListener('input', () => {
    show();
    // What is left would be out of sight, from far down the list or from the first screen.
    form.parentElement.scrollIntoView();
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const first = document.querySelector('.rule:not([hidden])');
    if (first) document.querySelector(`#map a[href="#${first.id}"]`).click();
  });
  unfold.addEventListener('click', () => {
    const opening = unfold.textContent === words.openAll;
    for (const rule of document.querySelectorAll('.rule')) rule.open = opening;
    unfold.textContent = opening ? words.closeAll : words.openAll;
  });
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    search.focus();
    search.select();
  });
  keepClearOf(form);
  keepInHistory(form, show);
}

document.querySelectorAll('#filters').forEach(browseRules);
