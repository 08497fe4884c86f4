"""Finds where an answer lacks our Content-Security-Policy, or holds what that would block."""

import re

_INLINE = re.compile(
    rb"""<style\b|<script\b(?![^>]*(?:\ssrc=|type="application/json"))"""
    rb"""|\s(?:style|on[a-z]+|hx-on[\w:-]*)=["']|=["']javascript:"""
)


def policy_faults(headers, body):
    header = headers.get("Content-Security-Policy", "")
    policy = dict(each.partition(" ")[::2] for each in header.split("; "))
    wanted = {"script-src": "'self'", "base-uri": "'none'"}
    kind = headers.get("Content-Type", "")
    if kind != "application/pdf":
        wanted |= {"default-src": "'self'", "style-src": "'self'", "object-src": "'none'"}
    faults = [
        f"{name} is not {value}" for name, value in wanted.items() if policy.get(name) != value
    ]
    if "unsafe" in header:
        faults.append(header)
    if kind.startswith(("text/html", "image/svg")) and "attachment" not in headers.get(
        "Content-Disposition", ""
    ):
        faults += _INLINE.findall(body)
    return faults
