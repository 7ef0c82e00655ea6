// The SPIR-V target: binary modules, their MIR and llc's, and text for spirv-as.
#ifndef SPIRV_SPIRV_H
#define SPIRV_SPIRV_H

#include "support/driver.h"

extern const driver spirv_driver;

#endif
