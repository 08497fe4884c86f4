// Sends a picture, and waits until its clean copy is ready.

import { ask, Trouble } from "./asking.js";

const LONGEST_PAUSE = 2000;

let onTheirWay = 0;
addEventListener("beforeunload", (event) => onTheirWay && event.preventDefault());

/**
 * @param {DOMStringMap} data The addresses `upload` and `news`, and the words for trouble.
 * @param {File} file
 * @returns {Promise<string>} The ticket with which an edit may use the picture.
 */
export async function upload(data, file) {
  if (file.size > Number(data.pictureLimit)) throw new Trouble(data.tooLarge);
  onTheirWay += 1;
  try {
    let answer = await (await ask(data, data.upload, [["file", file]])).json();
    const { job } = answer;
    for (let pause = 150; !answer.ticket; pause = Math.min(pause * 1.4, LONGEST_PAUSE)) {
      if ("refusal" in answer) throw new Trouble(answer.refusal || data.failed);
      await new Promise((wake) => setTimeout(wake, pause));
      answer = await (await ask(data, data.news, [["job", job]])).json();
    }
    return answer.ticket;
  } finally {
    onTheirWay -= 1;
  }
}
