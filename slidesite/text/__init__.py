"""Sentences, words, stems and phrases, per language."""
