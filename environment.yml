# Python comes from conda-forge and the libraries from pip, because conda-forge's LangChain is far older.
name: messagelab
channels:
  - conda-forge
dependencies:
  - python>=3.11,<3.15
  - pip
  - pip:
      - -r requirements.txt
