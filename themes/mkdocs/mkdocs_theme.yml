# MkDocs asks every theme for this file. The options are the plugin's.
