// The driver's lists of GPUs and opcodes.
#ifndef AMDGPU_CATALOGUE_H
#define AMDGPU_CATALOGUE_H

#include "support/driver.h"

void amdgpu_list_cpus(driver_cpu_visitor *visit, void *user);
void amdgpu_list_opcodes(driver_job *job, driver_opcode_visitor *visit, void *user);

#endif
