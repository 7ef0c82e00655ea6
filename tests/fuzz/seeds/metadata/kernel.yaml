---
amdhsa.version: [1, 0x2]
amdhsa.printf:
  - '1:1:4:%d\n'
  - "2:0:\"a\"\t\u00e9 # b"
amdhsa.kernels:
- .name: !str n # a comment
  .symbol: n.kd
  .uses_dynamic_stack: off
  .args:
    - {.size: 8, .offset: 0, .value_kind: global_buffer, '.x': [], "y": {}}
    - - -1.5e3
      - !nil ''
      -
  .registers: {0x2c0a (SPI_SHADER_PGM_RSRC1_PS): -7,
    2: ''''}
...
