// The browser's storage. It may be full, forbidden or damaged, and none of that stops play.
/* exported Store */
"use strict";

const Store = {
  /**
   * @param {string} name
   * @returns {string | null}
   */
  text(name) {
    try {
      return localStorage.getItem(name);
    } catch {
      return null;
    }
  },

  /**
   * @param {string} name
   * @returns {any} Whatever is stored, or null.
   */
  read(name) {
    try {
      return JSON.parse(Store.text(name) ?? "null");
    } catch {
      return null;
    }
  },

  /**
   * @param {string} name
   * @param {unknown} value
   * @returns {boolean} Whether it was kept.
   */
  write(name, value) {
    try {
      localStorage.setItem(name, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },

  /** @returns {string[]} */
  names() {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  },
};
