// <pack-chooser>: sends a pack file as soon as it is chosen or dropped, and shows how far it is.

class PackChooser extends HTMLElement {
  /** @type {XMLHttpRequest | null} */
  #sending = null;

  connectedCallback() {
    const input = this.querySelector("input[type=file]");
    input.hidden = this.querySelector("[data-send]").hidden = true;
    const choose = this.querySelector("[data-choose]");
    choose.hidden = false;
    choose.addEventListener("click", () => input.click());
    input.addEventListener("change", () => {
      if (input.files.length) this.#send(input.files[0]);
      input.value = "";
    });
    this.querySelector("[data-stop]").addEventListener("click", () => {
      this.#sending?.abort();
      choose.focus();
    });
    // A file that misses the box would take the page's place, so the whole page takes it.
    addEventListener("dragover", (event) => this.#hover(event, true));
    addEventListener("dragleave", (event) => this.#hover(event, false));
    addEventListener("drop", (event) => this.#hover(event, false) && this.#drop(event));
    addEventListener("pageshow", (event) => event.persisted && this.#show(""));
  }

  /**
   * @param {DragEvent} event
   * @param {boolean} isOver
   */
  #hover(event, isOver) {
    if (!event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    this.toggleAttribute("data-over", isOver);
    return true;
  }

  /** @param {DragEvent} event */
  #drop({ dataTransfer: { files, items } }) {
    if (files.length !== 1) this.#show("", this.dataset.several);
    else if (items[0].webkitGetAsEntry()?.isDirectory) this.#show("", this.dataset.folder);
    else this.#send(files[0]);
  }

  /** @param {File} file */
  #send(file) {
    this.#sending?.abort();
    const words = this.dataset;
    if (file.size > Number(words.megabytes) * 1e6) return this.#show("", words.tooLarge);
    const [form, progress] = [this.querySelector("form"), this.querySelector("progress")];
    const body = new FormData(form);
    body.set("file", file);
    const request = new XMLHttpRequest();
    request.upload.onprogress = ({ loaded, total }) => {
      progress.value = loaded / (total || 1);
    };
    request.upload.onload = () => this.#show(words.reading);
    request.onabort = () => this.#show("");
    request.onerror = () => this.#show("", words.failed);
    request.onload = () => this.#answered(request);
    request.open("POST", form.action);
    request.setRequestHeader("Accept", "application/json");
    request.responseType = "json";
    this.#sending = request;
    this.#show(words.sending);
    request.send(body);
  }

  /** @param {XMLHttpRequest} request */
  #answered({ response, status }) {
    if (response?.next) return location.assign(response.next);
    const { signedOut, tooLarge, failed } = this.dataset;
    // A 200 that isn't ours is the page to sign in.
    const usual = { 200: signedOut, 401: signedOut, 403: signedOut, 413: tooLarge }[status];
    this.#show("", response?.refusal ?? usual ?? failed);
  }

  /**
   * @param {string} news What is going on, if anything.
   * @param {string} refusal
   */
  #show(news, refusal = "") {
    this.querySelector(".sending").hidden = !news;
    this.querySelector("[role=status]").textContent = news;
    this.querySelector("progress").removeAttribute("value");
    this.querySelector("[role=alert]").hidden = !refusal;
    this.querySelector("[role=alert] span").textContent = refusal;
    if (news || refusal) this.scrollIntoView({ block: "nearest" });
  }
}

customElements.define("pack-chooser", PackChooser);
