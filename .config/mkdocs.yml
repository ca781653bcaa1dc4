site_name: cardrules
docs_dir: ../docs
site_dir: ../dist/site
exclude_docs: images/deals.jsonl
validation:
  omitted_files: warn
  anchors: warn
markdown_extensions:
  - toc:
      slugify: !!python/name:markdown.extensions.toc.slugify_unicode
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [../src]
          options:
            inherited_members: true
            show_root_heading: true
            show_source: false
            show_bases: false
nav:
  - Start: index.md
  - How to:
      - cards.md
      - deals.md
      - hosting.md
      - client.md
      - keeping-score.md
  - Rules:
      - bigtwo.md
      - mahjong.md
      - hongkong.md
      - singapore.md
      - tuidaohu.md
      - erqishi.md
  - 中文:
      - zh/index.md
      - zh/bigtwo.md
      - zh/mahjong.md
      - zh/hongkong.md
      - zh/singapore.md
      - zh/tuidaohu.md
      - zh/erqishi.md
  - Reference:
      - cli.md
      - refusals.md
      - snapshots.md
      - records.md
      - bots.md
      - pictures.md
      - new-game.md
      - speed.md
      - architecture.md
      - API: api.md
  - Examples:
      - examples.md
      - card-room.md
      - sidecar.md
      - archives.md
